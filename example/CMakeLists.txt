# A project of its own, which needs only an installed Muster.
cmake_minimum_required(VERSION 3.25)
project(evacuate LANGUAGES CXX)

find_package(Muster 0.1 REQUIRED)
add_executable(evacuate evacuate.cpp)
target_link_libraries(evacuate PRIVATE Muster::engine)
