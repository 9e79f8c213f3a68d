# Text helpers and the shim between SFML 2 and 3. Headers only.
flipbook_add_internal(support)
