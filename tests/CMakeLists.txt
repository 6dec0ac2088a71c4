find_package(Qt6 REQUIRED COMPONENTS Test)

add_subdirectory(support)
add_subdirectory(auto)
