# shellcheck shell=bash
# Finds Qt and the tools for ./run. Whatever is missing is named, then installed from apt or conda-forge.

apt_qt=(g++ cmake ninja-build libgl-dev libvulkan-dev fonts-dejavu-core
    qt6-{base,declarative,quick3d,shadertools,tools}-dev qt6-{declarative,quick3d,tools}-dev-tools
    qt6-shader-baker qt6-l10n-tools qt6-qpa-plugins qt6-quick3d-assetimporters-plugin qml-qt6
    qml6-module-quick3d{,-helpers,-effects,-assetutils,-particles3d} qml6-module-qtqml{,-workerscript,-models}
    qml6-module-qtquick{,-window,-controls,-layouts,-templates,-timeline,-dialogs,-shapes} qml6-module-qttest
    qml6-module-qt-labs-folderlistmodel)
conda_qt=(qt6-quick3d=6.10.0 qt6-main=6.10.0 cmake ninja cxx-compiler)
[[ $OSTYPE != linux* ]] || conda_qt+=(libgl-devel libegl-devel libopengl-devel libvulkan-headers)
conda_prefix=${XDG_CACHE_HOME:-$HOME/.cache}/shadows3d/qt-6.10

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

use_conda() {
    if [[ ! -d $conda_prefix/lib/cmake/Qt6Quick3D ]]; then
        local client
        client=$(command -v micromamba || command -v mamba || command -v conda) ||
            fail "Getting Qt from conda-forge needs micromamba, mamba or conda. Install one, or set Qt6_ROOT to Qt 6.4 or later."
        echo "Installing from conda-forge into $conda_prefix: ${conda_qt[*]}"
        "$client" create -y -q -p "$conda_prefix" --override-channels -c conda-forge "${conda_qt[@]}"
    fi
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

use_xvfb() {
    apt_install xvfb x11-xserver-utils libgl1-mesa-dri libglx-mesa0 mesa-vulkan-drivers fonts-dejavu-core
    has Xvfb || fail "Drawing with no display needs Xvfb. Install it with the system's package manager."
}

use_test_tools() {
    if has apt-get || ! has_display; then use_xvfb; fi
    apt_install xdotool git dpkg-dev file
}

use_lint_tools() {
    apt_install clang-format clang-tidy shellcheck git
}
