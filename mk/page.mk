# The JavaScript tools, and the test of the page in a browser.

# The versions in package-lock.json of eslint, tsc and Playwright. `make test` needs none of them.
NODE_TOOLS := node_modules/.package-lock.json
$(NODE_TOOLS): package-lock.json
	$(call step,NPM) npm ci --silent --ignore-scripts --no-audit --no-fund

# `sh mk/scripts/deps.sh llvm-config browser` installs Chromium and Node.
CHROMIUM ?= /usr/bin/chromium
.PHONY: test-browser
test-browser: $(TPPC) $(NODE_TOOLS)
	@TPPC='$(abspath $(TPPC))' CHROMIUM='$(CHROMIUM)' node tests/browser/page.test.mjs
