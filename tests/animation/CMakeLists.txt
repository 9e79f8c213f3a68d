flipbook_add_tests(animation-tests
    SOURCES CommandTest.cpp HoldTest.cpp MisuseTest.cpp ModeTest.cpp PropertyTest.cpp SlotTest.cpp TimeTest.cpp TweenTest.cpp
    LIBRARIES flipbook::animation rapidcheck)
