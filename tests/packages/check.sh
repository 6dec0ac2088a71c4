#!/usr/bin/env bash
# check.sh SETTINGS WAY: gets the module as a C++ or QML user would, in one of the ways below, and checks what it draws.
# shellcheck disable=SC2154 # SETTINGS, which CMake writes, sets the variables
# shellcheck source=tests/packages/common.sh
source "$(dirname "$0")/common.sh"

# It runs with the Qt that built it, and then with the one that SHADOWS3D_RUN_WITH names.
run_app() {
    "$@"
    [[ -z ${SHADOWS3D_LIBRARIES:-} ]] || "$source_dir/scripts/with-qt" "$@"
}

# compile SOURCE BUILD [OPTION...]: as a unity build with no optimisation, which takes far less time.
compile() {
    "$cmake" -S "$1" -B "$2" -DQt6_DIR="$qt_dir" -DCMAKE_UNITY_BUILD=ON -DCMAKE_BUILD_TYPE= "${@:3}"
    "$cmake" --build "$2"
}

# A space in the path, and no trace of the first one.
install_and_move() {
    "$cmake" --install "$1" --prefix first
    mv first "moved prefix"
    prefix="$work/moved prefix"
    if grep -rIlF -e "$source_dir" -e "$work" "$prefix"; then false; fi
}

way_installed() {
    install_and_move "$build_dir"
    compile app build -DCMAKE_PREFIX_PATH="$prefix"
    run_app build/app
    run_qml_tool "$prefix"
    # The linked plugin and the plugin file, both within reach.
    QML_IMPORT_PATH="$prefix/$qml_dir" run_app build/app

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
    run_app build/mine --save mine.png
    [[ -s mine.png ]]
}

way_fetched() {
    copy_sources
    commit_sources
    compile app build -DFETCH_FROM="file://$work/shadows3d"
    # Only the linked library may serve.
    rm -r build/_deps/shadows3d-build/qml
    run_app build/app
}

way_static() {
    copy_sources
    compile app build -DSUBDIRECTORY="$work/shadows3d" -DSHADOWS3D_STATIC=ON
    install_and_move build
    mv build/app alone
    rm -r build shadows3d
    run_app ./alone
    compile app build -DCMAKE_PREFIX_PATH="$prefix"
    rm -r "$prefix"
    run_app build/app
}

# Qt promises nothing of a private symbol, so one would tie the module to a single release.
way_symbols() {
    local file
    for file in "${binaries[@]}"; do
        nm --dynamic --undefined-only --with-symbol-versions --demangle "$file" >symbols
        grep -q '@Qt_6$' symbols
        if grep 'Qt_6.*_PRIVATE_API' symbols; then false; fi
    done
}

# The tests of the archive, the .deb and the wheel take their files from this one.
way_dist() {
    rm -rf "$dist"
    "$source_dir/scripts/dist" "$build_dir" "$dist"
    local expected=("shadows3d-$version-py3-none-linux_$(uname -m).whl" "shadows3d-$version-studio.zip"
        "shadows3d-$version-qt$qt_version-Linux-$(uname -m).tar.gz")
    [[ $formats != *DEB* ]] || expected+=("qml6-module-shadows3d_${version}_$(dpkg --print-architecture).deb")
    diff <(printf '%s\n' "${expected[@]}" | sort) <(ls "$dist")
}

way_archive() {
    mkdir unpacked
    tar -xf "$dist"/*.tar.gz -C unpacked --strip-components=1
    run_qml_tool "$work/unpacked"
}

way_deb() {
    dpkg-deb -x "$dist"/*.deb unpacked
    local qt_qml depends uri
    qt_qml=$("$qt_tools/qtpaths" --query QT_INSTALL_QML)
    [[ -f unpacked$qt_qml/Shadows3D/qmldir && -f unpacked/usr/$lib_dir/libShadows3D.so.1 ]]

    # It can be installed, and depends on Qt's libraries and on the package of each module that it imports.
    apt-get install --simulate "$dist"/*.deb
    depends=" $(dpkg-deb -f "$dist"/*.deb Depends),"
    [[ $depends == *" libqt6qml6 "* ]]
    # This dependency would hold it to one release of Qt.
    [[ $depends != *qt6-*-abi* ]]
    sed -n 's/^import \(Qt[A-Za-z0-9.]*\).*/\1/p' "unpacked$qt_qml"/Shadows3D/*.qml | sort -u >imports
    [[ -s imports ]]
    while read -r uri; do
        [[ $depends == *" $(dpkg-query -S "$qt_qml/${uri//.//}/qmldir" | cut -d: -f1)"[,\ ]* ]]
    done <imports
    run_qml_tool "$work/unpacked/usr"
}

"way_$2"
