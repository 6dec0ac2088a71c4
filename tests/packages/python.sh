#!/usr/bin/env bash
# python.sh SETTINGS WAY [VERSION]: gets and uses the module as a Python user would, in one of the ways below.
# shellcheck disable=SC2154 # SETTINGS, which CMake writes, sets the variables
# shellcheck source=tests/packages/common.sh
source "$(dirname "$0")/common.sh"
# shellcheck source=scripts/setup.sh
source "$source_dir/scripts/setup.sh"

here=$source_dir/tests/packages
# Its name has a space, as a user's folder may.
python="$work/my env/bin/python"
# PySide6 6.4.1 is older than the oldest Qt that Debian and Ubuntu build with.
old_version=6.4.1
old_pyside=$cache/pyside6-essentials-$old_version
export PIP_DISABLE_PIP_VERSION_CHECK=1

pip() { python3 -m pip --python "$python" "$@"; }

make_env() {
    python3 -m venv --without-pip "my env"
    site=$("$python" -c 'import sysconfig; print(sysconfig.get_path("platlib"))')
}

install_wheel() {
    make_env
    pip install --quiet --no-deps --no-compile "$dist"/*.whl
}

# Puts that version of PySide6 into the environment, as links to the files that were fetched.
link_pyside() {
    use_pyside "$1"
    find "$site" -maxdepth 1 -type l -delete
    ln -s "$pyside"/{PySide6,shiboken6,*.dist-info} "$site"
}

# refused PATTERN COMMAND...: the command fails with a message that matches, and with no crash or traceback.
refused() {
    local status=0
    "${@:2}" >output 2>&1 || status=$?
    cat output
    ((status == 1 || status == 2))
    grep -q -e "$1" output
    if grep -q Traceback output; then false; fi
}

shadows3d() { "$python" -m shadows3d "$@"; }

# This fetches each PySide6 once, before the tests that run side by side ask for it.
way_pyside() {
    local version
    for version in "${pyside_versions[@]}"; do use_pyside "$version"; done
    [[ ! -d $old_pyside ]] || return 0
    python3 -m pip install --quiet --no-compile --ignore-requires-python --upgrade --target "$old_pyside.part" \
        "PySide6_Essentials==$old_version"
    mv "$old_pyside.part" "$old_pyside"
}

# pip builds with a generator that keeps a folder for each configuration, as it does with Visual Studio. The README's
# CMake commands then go on in the same build folder, so that the module is compiled once for both.
way_pip() {
    copy_sources .gitignore README.md examples pyproject.toml python scripts tests
    commit_sources
    make_env
    link_pyside 6.12
    mkdir temp
    TMPDIR=$work/temp CMAKE_GENERATOR="Ninja Multi-Config" SKBUILD_BUILD_DIR=$work/build \
        SKBUILD_CMAKE_DEFINE="Qt6_DIR=$qt_dir;CMAKE_CXX_FLAGS_RELEASE=-O0" \
        pip install --no-clean --no-compile --no-cache-dir "git+file://$work/shadows3d"

    "$cmake" -B build -S temp/pip-req-build-* -DSHADOWS3D_BUILD_TESTS=ON
    "$cmake" --build build --config Release --target tst_view Shadows3DAnchor
    QT_FATAL_WARNINGS='' "$ctest" --test-dir build -C Release --no-tests=error --output-on-failure -R '^tst_view$'
    "$cmake" --install build --config Release --prefix "$work/prefix"
    rm -rf shadows3d temp build
    run_qml_tool "$work/prefix"

    local version
    for version in "${pyside_versions[@]}"; do
        link_pyside "$version"
        "$python" "$here/draw.py" app/Main.qml
    done
    shadows3d studio project
    [[ -s project/imports/Shadows3D/effects/joined/uniforms.js ]]
}

way_noqt() {
    copy_sources README.md pyproject.toml python
    make_env
    mkdir empty
    if SKBUILD_CMAKE_DEFINE="CMAKE_FIND_ROOT_PATH=$work/empty;CMAKE_FIND_ROOT_PATH_MODE_PACKAGE=ONLY" \
        pip install --no-deps ./shadows3d >output 2>&1; then false; fi
    cat output
    grep -q Qt6Config.cmake output
    grep -q 'apt install .*qt6-quick3d-dev' output
}

# What the wheel holds, and the Design Studio project, which needs no PySide6.
way_wheel() {
    install_wheel
    local package=$site/shadows3d plugin=$site/shadows3d/qml/Shadows3D/libShadows3Dplugin.so
    "$python" "$here/contents.py" "$dist"/*.whl
    [[ -f $package/py.typed && $(shadows3d --version) == "$version" ]]
    readelf --dynamic "$plugin" >dynamic
    # shellcheck disable=SC2016 # the loader expands it
    [[ $(sed -n 's/.*R.*PATH.*\[\(.*\)\]/\1/p' dynamic) == '$ORIGIN/../../../PySide6/Qt/lib' ]]
    grep -q NODEFLIB dynamic
    if grep -rIlF -e "$source_dir" -e "$build_dir" "$package"; then false; fi
    diff -r -x '*.cpp' -x '*.h' -x '.*' -x 'build*' -x CMakeLists.txt -x i18n "$source_dir/examples" "$package/examples"

    shadows3d studio "new/my project" | grep -F "$work/new/my project/Shadows.qmlproject"
    diff -r -x imports "$source_dir/qml/designer/project" "new/my project"
    diff -r "$build_dir/studio/imports" "new/my project/imports"
    "$cmake" -E tar xf "$dist"/*-studio.zip
    diff -r "shadows3d-$version-studio" "new/my project"

    mkdir empty
    shadows3d studio empty
    echo mine >empty/content/Main.qml
    refused 'is not empty' shadows3d studio empty
    [[ $(<empty/content/Main.qml) == mine ]]
    refused 'Cannot write the project' shadows3d studio empty/Shadows.qmlproject
    refused 'required: DIR' shadows3d studio
}

way_faults() {
    install_wheel
    refused "there is no PySide6" shadows3d demo
    # PySide6 6.4 crashes in Python 3.12 and later. The end of this function checks the same refusal in every Python.
    if "$python" -c 'import sys; sys.exit(sys.version_info >= (3, 12))'; then
        PYTHONPATH=$old_pyside refused "Qt $qt_version, .* PySide6 $old_version," shadows3d demo
    fi

    use_pyside 6.12
    cp -rs "$pyside" essentials
    rm essentials/PySide6/QtQuick3D.*
    PYTHONPATH=essentials refused 'needs Qt Quick 3D.*PySide6_Addons==6.12' shadows3d demo

    link_pyside 6.12
    if "$python" -c 'import shadows3d; shadows3d.register("engine")' 2>output; then false; fi
    grep '^TypeError: .*QQmlEngine.*not str' output
    refused 'required: command' shadows3d
    refused 'invalid choice' shadows3d dmeo
    refused 'Choose from: .*dashboard.*poster' shadows3d demo launcher
    refused 'number of milliseconds' shadows3d demo --after soon
    refused 'Only the example named viewer' shadows3d demo minimal --toon
    refused 'needs Xvfb' env -u DISPLAY -u WAYLAND_DISPLAY -u QT_QPA_PLATFORM PATH=/nowhere "$python" -m shadows3d demo
    refused 'Cannot write nowhere/a.png' shadows3d demo viewer --after 0 --save nowhere/a.png
    refused 'Cannot show nothing.glb. No such file' shadows3d demo viewer nothing.glb
    refused 'Das ist ein Ordner' shadows3d demo viewer --language de app
    echo 'import QtQuick; Item {}' >Flat.qml
    refused 'Its root is not a Node' shadows3d demo viewer Flat.qml

    # As text, 6.100 would come before 6.12.
    echo 'QT_VERSION = "6.100.0"' >>"$site/shadows3d/_build.py"
    if "$python" -c 'import shadows3d; shadows3d.register(None)' 2>output; then false; fi
    grep '^ImportError: .*Qt 6.100.0, .* PySide6 6.12' output
}

way_python() {
    install_wheel
    # The package asks for PySide6, and this version is enough.
    refused '^shadows3d .* requires pyside6.addons' pip check
    use_pyside "$1"

    # With PySide6 in another folder, the plugin's search path leads nowhere.
    { echo 'import Shadows3D' && grep -v '^import Shadows3D' app/Main.qml; } >First.qml
    PYTHONPATH=$pyside "$python" "$here/draw.py" First.qml

    link_pyside "$1"
    pip check
    local path
    path=$("$python" -c 'import shadows3d; print(shadows3d.import_path())')
    # This script is pyside6-qml. It has not loaded Quick 3D when it comes to the plugin.
    mkdir tool
    mv First.qml tool
    QML_IMPORT_PATH=$path "$python" "$pyside/PySide6/scripts/qml.py" tool/First.qml
    echo 'import Shadows3D; DropShadow3D { blur: 2 }' >Right.qml
    "$pyside/PySide6/qmllint" -I "$path" --max-warnings 0 Right.qml
    sed s/blur/blurr/ Right.qml >Wrong.qml
    if "$pyside/PySide6/qmllint" -I "$path" --max-warnings 0 Wrong.qml >output 2>&1; then false; fi
    grep '^Warning.*"blurr"' output

    "$python" "$here/demos.py"
}

"way_$2" "${@:3}"
