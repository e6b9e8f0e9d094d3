# Builds the unit tests, and hands them to tests/run.py, which runs and counts every kind of test.
#
# Each tests/unit/NAME_test.c is a cmocka program with its own main, run from the project's root.
# The other .c files of that folder are helpers, linked into every such program.

UNIT_MAINS    := $(filter %_test.c,$(UNIT_SOURCES))
UNIT_HELPERS  := $(filter-out $(UNIT_MAINS),$(UNIT_SOURCES))
UNIT_PROGRAMS := $(UNIT_MAINS:%.c=$(BUILD)/%)

UNIT_CPPFLAGS = $(LLVM_CPPFLAGS) $(shell $(PKG_CONFIG) --cflags cmocka)
$(BUILD)/obj/tests/%.o: FOLDER_CPPFLAGS = $(UNIT_CPPFLAGS)

$(UNIT_PROGRAMS): $(BUILD)/%: $(BUILD)/obj/%.o $(call objects_of,$(UNIT_HELPERS)) $(LIBRARY)
	$(call step,LINK) $(link) $(shell $(PKG_CONFIG) --libs cmocka)

# Tells the runner which clang can read the IR that the tppc beside this file writes.
$(BUILD)/llvm-clang: always
	$(call record,$(LLVM_CLANG))
$(TPPC): | $(BUILD)/llvm-clang

test: $(TPPC) $(UNIT_PROGRAMS)
	@$(PYTHON) tests/run.py --tppc $(TPPC) $(ONLY)

# The versions in package-lock.json of eslint, tsc and Playwright. `make test` needs none of them.
NODE_TOOLS := node_modules/.package-lock.json
$(NODE_TOOLS): package-lock.json
	$(call step,NPM) npm ci --silent --ignore-scripts --no-audit --no-fund

# `sh mk/scripts/deps.sh llvm-config browser` installs Chromium and Node.
CHROMIUM ?= /usr/bin/chromium
.PHONY: test-browser
test-browser: $(TPPC) $(NODE_TOOLS)
	@TPPC='$(abspath $(TPPC))' CHROMIUM='$(CHROMIUM)' node tests/browser/page.test.mjs
