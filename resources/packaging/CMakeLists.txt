if(WIN32)
    # A student should see the programs as soon as the ZIP is open.
    set(CMAKE_INSTALL_BINDIR .)
endif()
install(TARGETS maximin maximin-cli BUNDLE DESTINATION .)
if(LINUX)
    add_subdirectory(linux)
endif()
