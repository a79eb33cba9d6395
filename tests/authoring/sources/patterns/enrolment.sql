-- Nothing is named for enrolment: it is a join of students and sections.
CREATE TABLE student (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE course (id INTEGER PRIMARY KEY, title TEXT, credits INTEGER);
CREATE TABLE section (id INTEGER PRIMARY KEY, course_id INTEGER REFERENCES course, capacity INTEGER);
CREATE TABLE attends (
    student_id INTEGER REFERENCES student, section_id INTEGER REFERENCES section,
    grade TEXT CHECK (grade IN ('distinction', 'merit', 'pass')), PRIMARY KEY (student_id, section_id)
);
