"""Makes a site from the kit that tools/site builds and an owner's site.toml. It needs no Node."""
