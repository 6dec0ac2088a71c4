# `SHADOWS3D_CONVENTIONS=direct3d ./run test` has scripts/with-qt load this library into each test.
find_path(SHADOWS3D_VULKAN_HEADERS vulkan/vulkan.h)
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND SHADOWS3D_VULKAN_HEADERS AND NOT SHADOWS3D_SANITIZE)
    add_library(conventions MODULE conventions.cpp)
    target_include_directories(conventions SYSTEM PRIVATE ${SHADOWS3D_VULKAN_HEADERS})
    target_link_libraries(conventions PRIVATE Qt6::Gui)
endif()
