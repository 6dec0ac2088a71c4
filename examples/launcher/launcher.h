#pragma once

// Shows examples/NAME/Main.qml in a window of its size, and returns the exit status. --help lists the options.
int launch(int argc, char **argv, const char *name);
