# cmake -DLUPDATE=... -DROOT=... [-DCHECK_IN=FOLDER] -P UpdateTranslations.cmake
# Updates the .ts files from the sources. With CHECK_IN it updates copies there, and fails if any needs work.
cmake_minimum_required(VERSION 3.21)

function(update name)
    file(GLOB catalogues ${ROOT}/translations/${name}_*.ts)
    set(options -no-obsolete)
    if(CHECK_IN)
        file(COPY ${catalogues} DESTINATION ${CHECK_IN})
        file(GLOB catalogues ${CHECK_IN}/${name}_*.ts)
        set(options)
    endif()
    # With no line numbers, a file changes only when its text does.
    execute_process(
        COMMAND ${LUPDATE} -silent -locations none -extensions cpp,h,qml,js,mjs -I module ${options} ${ARGN}
            -ts ${catalogues}
        WORKING_DIRECTORY ${ROOT} COMMAND_ERROR_IS_FATAL ANY)

    foreach(catalogue IN LISTS catalogues)
        file(READ ${catalogue} text)
        string(REGEX MATCHALL "type=\"(unfinished|vanished|obsolete)\"|<translation></translation>" open "${text}")
        list(LENGTH open count)
        cmake_path(GET catalogue FILENAME file)
        if(count AND CHECK_IN)
            message(SEND_ERROR "translations/${file}: ${count} stale or unfinished. Run ./run translations.")
        elseif(count)
            message(STATUS "translations/${file}: ${count} to translate")
        endif()
    endforeach()
endfunction()

if(CHECK_IN)
    file(REMOVE_RECURSE ${CHECK_IN})
endif()
update(shadows3d module qml)
update(examples examples)
