# Labels the tests of the calling folder. ./run and .ci/run choose tests by these:
#   pixels      what it checks depends on the graphics API
#   sanitized   CI runs it under the sanitizers, since it makes and destroys much, or feeds in bad input
#   everyqt     input, lifetime and hosts, which differ most between Qts
#   slow        a plain `./run test` leaves it out
#   longest     CI runs it on the newest Qt alone
function(shadows3d_label_tests)
    # These draw nothing that the others do not, choose their own device, or repeat a test at another pixel ratio.
    set(once "^package_|^benchmark$|_[0-9.]+$|^tst_devices_|_vulkan$"
        "^tst_(gallery|examples|studio|manual|releases|ways|shaders|memory|pages|qtfaults|software)$")
    set(any_api "_basic$|^tst_(input|studioinput|controls|picking|css|api|translations|folders|geometry|import)$")
    set(everyqt "^churn_|^tst_(input|studioinput|controls|picking|hosts|scenehost|screens|limits|loans|qtfaults|newerqt|import)")
    set(sanitized "^churn_|^tst_(input|controls|hosts|screens|limits|loans|layers|badvalues|css|fillscustom|geometry)$")
    set(slow "^package_(fetched|static|pip|noqt|pyside|faults|python_)|^benchmark$|_vulkan$|^tst_(gallery|memory|pages|releases|shaders|ways)$")
    set(longest "^benchmark$|^tst_(gallery|studio|memory_vulkan)$")
    list(JOIN once | once)

    get_directory_property(tests TESTS)
    foreach(test IN LISTS tests)
        set(labels)
        if(NOT test MATCHES "${once}|${any_api}")
            list(APPEND labels pixels)
        endif()
        foreach(label sanitized everyqt slow longest)
            if(test MATCHES ${${label}})
                list(APPEND labels ${label})
            endif()
        endforeach()
        set_property(TEST ${test} APPEND PROPERTY LABELS ${labels})
    endforeach()
endfunction()
