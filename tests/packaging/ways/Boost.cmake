# Stand-ins do for Boost here, as nothing is compiled.
file(WRITE "${WORK}/whole/boost/signals2/signal.hpp" "")
file(WRITE "${WORK}/whole/boost/crc.hpp" "")
file(WRITE "${WORK}/part/boost/version.hpp" "")

try_to_configure("${HERE}/boost" "${WORK}" "-DPARENTS=${WORK}/whole")
expect("Flipbook links [^ ]*Boost::headers" "Generating done")

try_to_configure("${HERE}/boost" "${WORK}" "-DPARENTS=${WORK}/part")
expect("CMake Error" "Boost.Signals2 1.74 or later" "libboost-dev")

try_to_configure("${HERE}/boost" "${WORK}" "-DPARENTS=${WORK}/part" "-DBoost_INCLUDE_DIR=${WORK}/whole")
expect("Flipbook links [^ ]*flipbook::found-boost" "Generating done")
