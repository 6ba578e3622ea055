package learn_test

import "slices"

// furtherCourses are those that the learner may be tuned on, unlike asideCourses.
var furtherCourses = slices.Concat(errandCourses, roundCourses, phaseCourses, countCourses, conditionCourses, reactionCourses)
