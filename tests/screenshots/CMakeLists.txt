add_executable(screenshots main.cpp)
target_link_libraries(screenshots PRIVATE maximin_shell Qt6::Test)
maximin_share_headers(Qt6::Widgets screenshots)
