package fit
