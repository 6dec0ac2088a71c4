#include "launcher.h"

int main(int argc, char **argv)
{
    return launch(argc, argv, EXAMPLE_NAME);
}
