# A short front for CMake. Each target first installs the Debian packages that it lacks; see docs/building.md.
PRESET ?= release
WERROR ?= OFF
FLAGS ?=
PREFIX ?= /usr/local

BUILD := build/$(PRESET)
PACKAGES := build graphics $(if $(filter headless,$(PRESET)),,window)
TARGET := myriad libmyriad man_page
# The runtimes that are built go along when installing, so they must be as new as the program.
SHIPPED := all $(if $(wildcard $(BUILD)/web),web) $(if $(wildcard $(BUILD)/runtimes/windows),windows)

.PHONY: all run web windows windows-zip test test-web test-windows bench portability install package clean

all:
	@tools/install-packages.sh $(PACKAGES)
	cmake --preset $(PRESET) -DMYRIAD_WERROR=$(WERROR) -DMYRIAD_FLAGS="$(FLAGS)" --log-level=WARNING
	cmake --build --preset $(PRESET) --target $(TARGET)

run: all
	$(BUILD)/myriad

# The browser's client goes beside the program, where `myriad serve` and `myriad pack --web` find it.
web: all
	@tools/install-packages.sh web
	cmake --preset web -DMYRIAD_WERROR=$(WERROR) --log-level=WARNING
	cmake --build build/web --target runtime
	rm -rf $(BUILD)/web
	mkdir $(BUILD)/web
	cp -r web/*.html web/*.css web/*.js build/web/site/* $(BUILD)/web
	cp docs/lua.md $(BUILD)/web/lua.txt
	gzip --keep --best --no-name $(BUILD)/web/myriad.*
	$(BUILD)/myriad pack game --web -o $(BUILD)/web

# The libraries take some minutes, once. The runtime goes where `myriad pack --windows` finds it.
windows: all
	@tools/install-packages.sh mingw windows
	cmake -S cmake/windows_libraries -B build/windows-libraries -G Ninja --log-level=WARNING
	cmake --build build/windows-libraries --parallel 2
	cmake --preset windows -DMYRIAD_WERROR=$(WERROR) -DMYRIAD_FLAGS="$(FLAGS)" --log-level=WARNING
	cmake --build build/windows --target myriad
	rm -rf $(BUILD)/runtimes/windows
	cp -r build/windows/runtimes/windows $(BUILD)/runtimes

windows-zip: windows web
	cpack --config build/windows/CPackConfig.cmake -D CPACK_INSTALLED_DIRECTORIES="$(abspath $(BUILD))/web;web"

# With CASES, only those cases of the wide benchmark run.
bench: all
	$(if $(CASES),,MYRIAD=$(BUILD)/myriad bench/compare.sh)
	cmake --build --preset $(PRESET) --target bench_wide
	set -f; $(BUILD)/bench/bench_wide $(if $(SEED),--seed $(SEED)) $(CASES)

# One more job than cores, since the tests of windows and networks mostly wait.
test: all
	ctest --preset $(PRESET) --parallel $$(($$(getconf _NPROCESSORS_ONLN) + 1))

test-web: web tests/browser/node_modules
	@tools/install-packages.sh browser
	MYRIAD=$(BUILD)/myriad node --test --test-concurrency=1 tests/browser/*.test.js

test-windows: windows-zip
	@tools/install-packages.sh test wine
	tests/windows/wine_test.sh $(abspath $(BUILD))/myriad $(abspath build/windows)/myriad-*-windows.zip $(SCENES)

# Node from elsewhere than Debian brings its own npm, and Debian's would clash with it.
tests/browser/node_modules: tests/browser/package-lock.json
	@command -v npm >/dev/null || tools/install-packages.sh npm
	npm ci --prefix tests/browser --no-audit --no-fund
	@touch $@

portability: all
	MYRIAD=$(BUILD)/myriad tools/portability.sh $(TARGETS)

# The list of files is renamed because root may own it, and the tests, which install too, could not then replace it.
install: $(SHIPPED)
	cmake --install $(BUILD) --prefix "$(patsubst ~%,$(HOME)%,$(PREFIX))"
	@mv -f $(BUILD)/install_manifest.txt $(BUILD)/installed.txt

package: $(SHIPPED)
	@tools/install-packages.sh package
	cpack --config $(BUILD)/CPackConfig.cmake $(if $(MAINTAINER),-D CPACK_PACKAGE_CONTACT="$(MAINTAINER)")

clean:
	rm -rf build

# Goals share one build, so it must cover them all.
ifneq ($(filter test,$(MAKECMDGOALS)),)
PACKAGES += test package
TARGET := all
endif
ifneq ($(filter bench,$(MAKECMDGOALS)),)
PACKAGES += bench
endif
