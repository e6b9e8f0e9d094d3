# The suite of `tppc compare`: its files go inside tppc, and planted bugs show that it can fail.

SUITE_EMBEDDED := $(patsubst %,$(GEN)/%.inc,$(wildcard tools/compare/suite/*.txt))
$(call objects_of,tools/compare/suite.c) tidy/tools/compare/suite.c: $(SUITE_EMBEDDED)

.PHONY: suite-bugs

suite-bugs: $(TPPC)
	@PYTHONPATH=tests $(PYTHON) -B -m suite_bugs --tppc $(TPPC)
