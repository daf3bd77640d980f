"""Taking other groups' packs into a project, for `qmr add` and `qmr update`.

A stranger's pack is data. Nothing of it is run, and it chooses no file's name but its own folder's.
"""
