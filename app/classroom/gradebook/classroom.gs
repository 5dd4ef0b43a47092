function sendMarks() {
  const work = Classroom.Courses.CourseWork;
  const mine = { teacherId: "me", courseStates: ["ACTIVE"] };
  const classes = everyPage_("courses", (page) => Classroom.Courses.list({ ...mine, ...page }));
  const fullName = (each) => (each.section ? `${each.name}, ${each.section}` : each.name);
  const found = classes.filter((each) => [each.name, fullName(each)].includes(CLASS_NAME));
  if (found.length !== 1) {
    const names = classes.map((each) => JSON.stringify(fullName(each))).join(" or ");
    throw new Error(`Nothing was sent. Change CLASS_NAME, at the top, to ${names || "your class"}.`);
  }
  const classId = found[0].id;
  const made = everyPage_("courseWork", (page) => work.list(classId, page));

  for (const { title, maxPoints, marks } of ASSIGNMENTS) {
    // Classroom lets a script mark only the work that the same project created.
    const same = (each) =>
      each.associatedWithDeveloper && each.title === title && each.maxPoints === maxPoints;
    const { id } =
      made.find(same) ||
      work.create({ title, maxPoints, workType: "ASSIGNMENT", state: "PUBLISHED" }, classId);
    let sent = 0;
    for (const [userId, draftGrade] of marks) {
      try {
        const [theirs] = work.StudentSubmissions.list(classId, id, { userId }).studentSubmissions || [];
        if (!theirs) throw new Error("Classroom does not have this work for them.");
        if (typeof theirs.assignedGrade === "number") throw new Error("You have returned a grade.");
        const only = { updateMask: "draftGrade" };
        work.StudentSubmissions.patch({ draftGrade }, classId, id, theirs.id, only);
        sent += 1;
      } catch (trouble) {
        console.log(`${title}: not sent for ${userId}. ${trouble.message}`);
      }
    }
    console.log(`${title}: ${sent} of ${marks.length} marks sent as drafts.`);
  }
}

// The underscore keeps it out of the editor's list of what to run.
function everyPage_(field, fetch) {
  const all = [];
  let page = {};
  while (page) {
    const reply = fetch(page);
    all.push(...(reply[field] || []));
    page = reply.nextPageToken && { pageToken: reply.nextPageToken };
  }
  return all;
}
