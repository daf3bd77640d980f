"""Writing a site to the disk, without harming other files or leaking secrets."""
