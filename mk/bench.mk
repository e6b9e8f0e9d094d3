# The benchmarks: see docs/performance.md. ONLY=PART runs one part.

.PHONY: bench
bench: $(TPPC)
	@$(PYTHON) tests/bench/main.py --tppc $(TPPC) --clang $(LLVM_CLANG) $(ONLY:%=--only %)
