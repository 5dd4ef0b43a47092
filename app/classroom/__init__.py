"""The classroom. docs/teaching.md is the teacher's guide.

Values
    model         Class, Pupil, Assignment and its State, Reply (an answer and its mark), HandUp
    items         Item: one question of an assignment, which marks answers without the coach
    addresses     the pages that a class's invitations lead to

Records: `store.Store(records)` holds these five
    classes       .classes      a class, its conditions, its invitation, its count of changes
    pupils        .pupils       the roster, joining, and coming back on a new phone
    assignments   .assignments  assignments, their items, and who has handed in
    replies       .replies      answers, and how far each pupil is in each lesson
    hand_up       .hand_up      the hand that is up on the projector
    marks         when a pupil may be told a mark
    confinement   which page a browser is held to during an exam

Setting work
    conditions    fitting a question to the class's house rules and scoring method
    sources       items from the bank, the quizzes and a slip
    grading       the coach's work, done ahead
    setting       `set_up_class` and `assign_practice`, each in one call
    own_hands     items from hands that are typed, dealt to order or read from a file
    assignment_file, roster, papers, printing     what is loaded, saved and printed

Pages
    teacher       the dashboard, which checks the key and mounts each `*_screen`
    screen        their base
    pupil         the pupil's page: `arrival` finds who it is, and `snapshot` what they may see
    projector     the hand that is up, in big type
    gradebook     the marks, in pandas

Whatever a pupil's page imports must load neither pandas nor numba.
"""
