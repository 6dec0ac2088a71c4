# shellcheck shell=bash
# Finds Qt and the tools for ./run. Whatever is missing is named, then installed from apt, conda-forge or PyPI.

apt_qt=(g++ ccache cmake ninja-build libgl-dev libvulkan-dev fonts-dejavu-core
    qt6-{base,declarative,quick3d,shadertools,tools}-dev qt6-{declarative,quick3d,tools}-dev-tools
    qt6-shader-baker qt6-l10n-tools qt6-qpa-plugins qt6-quick3d-assetimporters-plugin qml-qt6
    qml6-module-quick3d{,-helpers,-effects,-assetutils,-particles3d} qml6-module-qtqml{,-workerscript,-models}
    qml6-module-qtquick{,-window,-controls,-layouts,-templates,-timeline,-dialogs,-shapes} qml6-module-qttest
    qml6-module-qt-labs-folderlistmodel)
conda_qt=(qt6-quick3d=6.10.0 qt6-main=6.10.0 cmake ninja cxx-compiler)
[[ $OSTYPE != linux* ]] || conda_qt+=(libgl-devel libegl-devel libopengl-devel libvulkan-headers)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/shadows3d
conda_prefix=$cache/qt-6.10
# The release that stands for each minor version of Qt.
wheel_releases=(6.5.3 6.6.3.1 6.7.3 6.8.3 6.9.3 6.10.3 6.11.3 6.12.1)
apt_for_wheels=(python3-pip python3-venv libegl1 libxkbcommon-x11-0
    libxcb-{cursor0,icccm4,image0,keysyms1,render-util0,shape0})

fail() {
    echo "$*" >&2
    exit 1
}

has() { command -v "$1" >/dev/null; }

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Installs those of the packages that are missing. On a system without apt, they are the user's to install.
apt_install() {
    has apt-get || return 0
    local package missing=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing with apt: ${missing[*]}"
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Debian 12 and Ubuntu 24.04 are the first with Qt 6.4.
apt_has_qt() {
    has apt-get || return 1
    local version
    version=$(apt-cache show --no-all-versions qt6-quick3d-dev 2>/dev/null | sed -n 's/^Version: //p')
    if [[ -z $version && -z ${1:-} ]]; then
        echo "Looking for Qt with apt-get update"
        as_root apt-get update -qq && apt_has_qt again
    else
        dpkg --compare-versions "${version:-0}" ge 6.4
    fi
}

# A Qt that apt does not manage: one that CMake is told of, or whose qmake6 is on the PATH.
has_own_qt() {
    [[ -z ${Qt6_DIR:-}${Qt6_ROOT:-} && ${CMAKE_PREFIX_PATH:-} != *[Qq]t* ]] || return 0
    has qmake6 || return 1
    local prefix
    prefix=$(qmake6 -query QT_INSTALL_PREFIX)
    [[ $prefix != /usr ]] || ! has apt-get || return 1
    export CMAKE_PREFIX_PATH=$prefix${CMAKE_PREFIX_PATH:+:$CMAKE_PREFIX_PATH}
}

# conda_create MESSAGE FOLDER PACKAGE...: installs from conda-forge, or fails with the message if there is no client.
conda_create() {
    local client
    client=$(command -v micromamba || command -v mamba || command -v conda) || fail "$1"
    echo "Installing from conda-forge into $2: ${*:3}"
    "$client" create -y -q -p "$2" --override-channels -c conda-forge "${@:3}"
}

use_conda() {
    [[ -d $conda_prefix/lib/cmake/Qt6Quick3D ]] || conda_create \
        "Getting Qt from conda-forge needs micromamba, mamba or conda. Install one, or set Qt6_ROOT to Qt 6.4 or later." \
        "$conda_prefix" "${conda_qt[@]}"
    # The system's compiler cannot link against this Qt.
    export PATH=$conda_prefix/bin:$PATH CXX=$conda_prefix/bin/c++ CMAKE_PREFIX_PATH=$conda_prefix
}

use_qt() {
    if [[ -z ${SHADOWS3D_QT:-} ]]; then
        if has_own_qt; then SHADOWS3D_QT=own; elif apt_has_qt; then SHADOWS3D_QT=apt; else SHADOWS3D_QT=conda; fi
    fi
    case $SHADOWS3D_QT in
    own) ;;
    apt) apt_install "${apt_qt[@]}" ;;
    conda) use_conda ;;
    *) fail "SHADOWS3D_QT is '$SHADOWS3D_QT'. Set it to apt, conda or own." ;;
    esac
}

# Fetches the wheels of PySide6 for a version such as 6.8, or for a release such as 6.8.2, and sets `pyside` to their
# folder. They hold Qt's own build of its libraries, plugins and QML modules, but no headers.
use_pyside() {
    local release=$1 known
    for known in "${wheel_releases[@]}"; do
        [[ $known != "$1".* ]] || release=$known
    done
    pyside=$cache/pyside6-$release
    apt_install "${apt_for_wheels[@]}"
    [[ ! -d $pyside ]] || return 0
    echo "Installing from PyPI into $pyside: PySide6 $release"
    # The folder gets its name last, so that a download that was cut short does not count.
    python3 -m pip install --quiet --no-compile --ignore-requires-python --upgrade --target "$pyside.part" \
        "PySide6_Addons==$release" || fail "PyPI has no PySide6 $release for this system."
    mv "$pyside.part" "$pyside"
}

# Has scripts/with-qt run programs with the Qt that SHADOWS3D_RUN_WITH names.
use_runtime() {
    case ${SHADOWS3D_RUN_WITH:-} in
    '') ;;
    conda)
        (use_conda)
        export SHADOWS3D_LIBRARIES=$conda_prefix/lib
        ;;
    6.[1-9]*)
        [[ $OSTYPE == linux* ]] || fail "SHADOWS3D_RUN_WITH works on Linux only. Build with that Qt instead."
        use_pyside "$SHADOWS3D_RUN_WITH"
        export SHADOWS3D_LIBRARIES=$pyside/PySide6/Qt/lib
        ;;
    *) fail "SHADOWS3D_RUN_WITH is '$SHADOWS3D_RUN_WITH'. Set it to a version of Qt from 6.5 to 6.12, or to conda." ;;
    esac
}

use_xvfb() {
    apt_install xvfb x11-xserver-utils libgl1-mesa-dri libglx-mesa0 mesa-vulkan-drivers fonts-dejavu-core
    has Xvfb || fail "Drawing with no display needs Xvfb. Install it with the system's package manager."
}

use_test_tools() {
    if has apt-get || ! has_display; then use_xvfb; fi
    apt_install xdotool git dpkg-dev file vulkan-validationlayers "${apt_for_wheels[@]}"
}

use_lint_tools() {
    apt_install clang-format clang-tidy shellcheck git
}
