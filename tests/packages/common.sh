# shellcheck shell=bash disable=SC2154 # the settings, which CMake writes, set the variables
# What the scripts here share. Each takes SETTINGS WAY, and runs its function way_WAY in a folder outside the checkout.
set -Eeuo pipefail
# A failure names its command. A trace of every command would bury that in CI's log.
trap 'echo "${BASH_SOURCE[0]}:$LINENO: failed: $BASH_COMMAND" >&2' ERR
# shellcheck source=/dev/null
source "$1"

# The folder has the same name in each run, so that ccache knows the files in it again.
work=${TMPDIR:-/tmp}/shadows3d-$(cksum <<<"$build_dir $*" | cut -d' ' -f1)
rm -rf "$work"
mkdir -m 700 "$work"
trap 'rm -rf "$work"' EXIT
cd "$work"
cp -r "$source_dir/tests/packages/app" .
unset QML_IMPORT_PATH QML2_IMPORT_PATH PYTHONPATH
export QT_FATAL_WARNINGS=1 QML_DISABLE_DISK_CACHE=1 CMAKE_BUILD_PARALLEL_LEVEL=2
export CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
# Qt warns of a shader cache that another version of it has written.
export QT_DISABLE_SHADER_DISK_CACHE=1

# copy_sources [PATH...]: puts what the module needs, and the paths, into the folder shadows3d.
# shellcheck disable=SC2120 # the paths are optional
copy_sources() {
    mkdir shadows3d
    (cd "$source_dir" && cp -r CMakeLists.txt LICENSE cmake effects module qml translations "$@" "$work/shadows3d")
}

commit_sources() {
    git -C shadows3d init -q -b main
    git -C shadows3d add .
    git -C shadows3d -c user.name=test -c user.email=test@localhost -c commit.gpgsign=false commit -qm sources
}

# Qt's own tools work only with the Qt that they came with, so this does not go through scripts/with-qt.
run_qml_tool() { "$qt_tools/qml" -I "$1/$qml_dir" app/Main.qml; }
