# Installing and packing. The scripts in mk/packaging/ do the work.

.PHONY: install uninstall dist deb test-install

# Through the environment, so that no shell reads the spaces or quotes in a path or a name.
install uninstall: export DESTINATION = $(DESTDIR)$(PREFIX)
deb: export MAINTAINER ?= The tppc authors <nobody@tppc.invalid>

install: $(TPPC)
	@$(PYTHON) -B mk/packaging/install.py install "$$DESTINATION" $(TPPC)

uninstall:
	@$(PYTHON) -B mk/packaging/install.py uninstall "$$DESTINATION"

# The last commit, without what has changed since.
TARBALL := $(BUILD)/tppc-$(VERSION).tar.gz
dist: $(TARBALL)
$(TARBALL): always
	$(call step,TAR) git archive --prefix=tppc-$(VERSION)/ --output=$@ HEAD

# The libraries whose code is copied into tppc, for the package to carry their licences.
STATIC_LIBRARIES = $(if $(LLVM_ARCHIVES),$(LLVM_LIBDIR)/libLLVMCore.a) $(filter %.a,$(LLVM_LIBS) $(call archive,-lcsv))
# Those that mk/grade.mk loads on demand, which dpkg-shlibdeps cannot see.
LOADED_LIBRARIES = $(foreach name,$(ZIP_SONAME) $(XLSX_SONAME),$(shell $(CC) -print-file-name=$(name)))

deb: $(TPPC)
	@$(PYTHON) -B mk/packaging/deb.py $(TPPC) $(VERSION) "$$MAINTAINER" $(STATIC_LIBRARIES) $(LOADED_LIBRARIES)

# Needs root: it installs the package on this system, and then removes it.
test-install: deb dist
	@MAKE='$(MAKE)' sh tests/install.sh $(BUILD)/tppc_$(VERSION)_$$(dpkg --print-architecture).deb $(TARBALL)
