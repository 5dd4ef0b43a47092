// As much of Google Classroom as the script uses, with the refusals that its API reference lists.
const grades = {};
const courseWork = [{ id: "by hand", title: "Week 1", maxPoints: 2 }];
const students = ["jn@example.org", "ak@example.org"];
const must = (holds, code) => {
  if (!holds) throw new Error(code);
};
const Classroom = {
  Courses: {
    list: ({ pageToken }) =>
      pageToken
        ? { courses: [{ id: "c2", name: "Tuesday cards", section: "Room 4" }] }
        : { courses: [{ id: "c1", name: "Maths" }], nextPageToken: "more" },
    CourseWork: {
      list: () => ({ courseWork }),
      create(work, courseId) {
        must(courseId === "c2", "NOT_FOUND");
        must(work.title && Number.isInteger(work.maxPoints), "INVALID_ARGUMENT");
        courseWork.push({ ...work, id: `w${courseWork.length}`, associatedWithDeveloper: true });
        return courseWork.at(-1);
      },
      StudentSubmissions: {
        list(courseId, workId, { userId }) {
          must(students.includes(userId.toLowerCase()), "NOT_FOUND");
          const id = `${workId} ${userId.toLowerCase()}`;
          return { studentSubmissions: [{ id, ...grades[id] }] };
        },
        patch({ draftGrade }, courseId, workId, id, { updateMask }) {
          const work = courseWork.find((each) => each.id === workId);
          must(work.associatedWithDeveloper, "PERMISSION_DENIED");
          must(updateMask === "draftGrade" && draftGrade >= 0, "INVALID_ARGUMENT");
          grades[id] = { ...grades[id], draftGrade };
        },
      },
    },
  },
};
