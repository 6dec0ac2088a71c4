#include "importer.h"
#include "launcher/launcher.h"

int main(int argc, char **argv)
{
    const FileArgument model{
        "model", "A file that Qt can import, such as glTF, FBX, OBJ or Collada, or a .qml or .mesh.", importModel};
    return launch(argc, argv, "viewer", model, {{"toon", "Draw it cel-shaded, with ink lines."}});
}
