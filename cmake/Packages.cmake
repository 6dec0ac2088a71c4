# What `cpack` makes: an archive, and a .deb when the Qt is Debian's or Ubuntu's own.
set(CPACK_PACKAGE_NAME shadows3d)
set(CPACK_PACKAGE_VENDOR Shadows3D)
set(CPACK_PACKAGE_CONTACT "The Shadows3D project" CACHE STRING "The maintainer that packages name")
set(CPACK_PACKAGE_DESCRIPTION "A QML module of drop, inner, long, cast and contact shadows for 3D user interfaces.")
set(CPACK_PACKAGE_FILE_NAME
    shadows3d-${PROJECT_VERSION}-qt${Qt6_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

if(WIN32)
    set(CPACK_GENERATOR ZIP)
else()
    set(CPACK_GENERATOR TGZ)
endif()

if(EXISTS /etc/debian_version AND Qt6_DIR MATCHES "^(/usr)?/lib/" AND NOT SHADOWS3D_STATIC)
    list(APPEND CPACK_GENERATOR DEB)
    set(CPACK_DEBIAN_PACKAGE_NAME qml6-module-shadows3d)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION libs)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    # The modules that the QML imports, which dpkg-shlibdeps cannot see.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS
        "qml6-module-qtqml, qml6-module-qtqml-models, qml6-module-qtqml-workerscript, qml6-module-qtquick, \
qml6-module-qtquick-window, qml6-module-quick3d")
endif()

# CPack overwrites its own variables.
set(SHADOWS3D_PACKAGE_FORMATS ${CPACK_GENERATOR})
include(CPack)
