#!/usr/bin/env bash
# check.sh SETTINGS WAY: gets the module in one of the ways below, in a temporary folder, and checks what it draws.
# shellcheck disable=SC2154 # SETTINGS, which CMake writes, sets the variables
set -euxo pipefail
# shellcheck source=/dev/null
source "$1"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
cp -r "$source_dir/tests/packages/app" .
unset QML_IMPORT_PATH QML2_IMPORT_PATH
export QT_FATAL_WARNINGS=1 QML_DISABLE_DISK_CACHE=1

# compile SOURCE BUILD [OPTION...]: as a unity build, which takes far less time.
compile() {
    "$cmake" -S "$1" -B "$2" -DQt6_DIR="$qt_dir" -DCMAKE_UNITY_BUILD=ON "${@:3}"
    "$cmake" --build "$2" --parallel 2
}

# A space in the path, and no trace of the first one.
install_and_move() {
    "$cmake" --install "$1" --prefix first
    mv first "moved prefix"
    prefix="$work/moved prefix"
    if grep -rIlF -e "$source_dir" -e "$work" "$prefix"; then exit 1; fi
}

copy_sources() {
    mkdir shadows3d
    cp -r "$source_dir"/{CMakeLists.txt,LICENSE,cmake,effects,module,qml,translations} shadows3d
}

run_qml_tool() { "$qt_tools/qml" -I "$1/$qml_dir" app/Main.qml; }

way_installed() {
    install_and_move "$build_dir"
    compile app build -DCMAKE_PREFIX_PATH="$prefix"
    build/app
    run_qml_tool "$prefix"
    # The linked plugin and the plugin file, both within reach.
    QML_IMPORT_PATH="$prefix/$qml_dir" build/app

    # qmllint knows each public type, and knows it well enough to find a property that is not there.
    local file type
    for file in "$source_dir"/qml/*.qml; do
        type=$(basename "$file" .qml)
        echo "import Shadows3D; $type { objectName: \"a\" }" >"Use$type.qml"
    done
    "$qt_tools/qmllint" -I "$prefix/$qml_dir" app/Main.qml Use*.qml 2>&1 | tee report
    [[ ! -s report ]]
    echo 'import Shadows3D; DropShadow3D { blur: 2; blurr: 2 }' >Wrong.qml
    "$qt_tools/qmllint" -I "$prefix/$qml_dir" Wrong.qml >report 2>&1 || true
    [[ $(grep -c '^Warning.*"blur' report) -ge 1 && $(grep -c '"blur"[^?]*$' report) -eq 0 ]]
}

way_examples() {
    install_and_move "$build_dir"
    mkdir examples
    cp -r "$source_dir"/examples/{CMakeLists.txt,launcher,minimal} examples
    mv examples/minimal examples/mine
    compile examples build -DCMAKE_PREFIX_PATH="$prefix"
    build/mine --save mine.png
    [[ -s mine.png ]]
}

way_fetched() {
    copy_sources
    git -C shadows3d init -q -b main
    git -C shadows3d add .
    git -C shadows3d -c user.name=test -c user.email=test@localhost -c commit.gpgsign=false commit -qm sources
    compile app build -DFETCH_FROM="file://$work/shadows3d"
    # Only the linked library may serve.
    rm -r build/_deps/shadows3d-build/qml
    build/app
}

way_static() {
    copy_sources
    compile app build -DSUBDIRECTORY="$work/shadows3d" -DSHADOWS3D_STATIC=ON
    install_and_move build
    mv build/app alone
    rm -r build shadows3d
    ./alone
    compile app build -DCMAKE_PREFIX_PATH="$prefix"
    rm -r "$prefix"
    build/app
}

# The README's commands, with a generator that keeps a folder for each configuration, as Visual Studio and Xcode do.
way_multiconfig() {
    copy_sources
    cp -r "$source_dir"/{scripts,tests} shadows3d
    cd shadows3d
    CMAKE_GENERATOR="Ninja Multi-Config" "$cmake" -S . -B build -DQt6_DIR="$qt_dir" -DCMAKE_UNITY_BUILD=ON \
        -DSHADOWS3D_BUILD_EXAMPLES=OFF -DCMAKE_CXX_FLAGS_RELEASE=-O0
    "$cmake" --build build --config Release --parallel 2 --target tst_view Shadows3DAnchor
    QT_FATAL_WARNINGS='' "$ctest" --test-dir build -C Release --no-tests=error --output-on-failure -R '^tst_view$'
    "$cmake" --install build --config Release --prefix "$work/prefix"
    cd ..
    rm -r shadows3d
    run_qml_tool "$work/prefix"
}

way_archive() {
    "$cpack" --config "$build_dir/CPackConfig.cmake" -G TGZ -B out
    mkdir unpacked
    tar -xf out/*.tar.gz -C unpacked --strip-components=1
    run_qml_tool "$work/unpacked"
}

way_deb() {
    "$cpack" --config "$build_dir/CPackConfig.cmake" -G DEB -B out
    dpkg-deb -x out/*.deb unpacked
    local qt_qml depends uri
    qt_qml=$("$qt_tools/qtpaths" --query QT_INSTALL_QML)
    [[ -f unpacked$qt_qml/Shadows3D/qmldir && -f unpacked/usr/$lib_dir/libShadows3D.so.1 ]]

    # It can be installed, and depends on Qt's libraries and on the package of each module that it imports.
    apt-get install --simulate ./out/*.deb
    depends=" $(dpkg-deb -f out/*.deb Depends),"
    [[ $depends == *" libqt6qml6 "* ]]
    sed -n 's/^import \(Qt[A-Za-z0-9.]*\).*/\1/p' "unpacked$qt_qml"/Shadows3D/*.qml | sort -u >imports
    [[ -s imports ]]
    while read -r uri; do
        [[ $depends == *" $(dpkg-query -S "$qt_qml/${uri//.//}/qmldir" | cut -d: -f1)"[,\ ]* ]]
    done <imports
    run_qml_tool "$work/unpacked/usr"
}

"way_$2"
