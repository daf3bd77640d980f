kind: names
name: Dwarven Names
summary: "Names for dwarves: the stone first, then the batch."
place: Dwarfholds
names:
  - Basalt Deepseam
  - Gabbro Deepseam
  - Dolerite Deepseam
  - Schist Trueplumb
  - Feldspar Mitre
  - Chert Offcutt
  - Marl Ninthgallery
  - Tufa Ninthgallery
  - Olivine Setsquare
  - Porphyry Dowel
  - Flint Secondattempt
  - Mica Bevel
  - Galena Northlode
  - Pyrite Northlode
  - Blende Northlode
  - Barytes Northlode
  - Shale Gudgeon
  - Dolomite Camshaft
  - Jasper Tolerance
  - Pumice Lightduty
  - Syenite Longadit
  - Diorite Longadit
  - Agate Flange
  - Gypsum Spiritlevel
  - Corundum Tappet
  - Travertine Lintel
  - Hornblende Sprocket
  - Slate Underfold
  - Phyllite Underfold
  - Greywacke Underfold
  - Beryl Vernier
  - Quartz Escapement
  - Tuff Grommet
  - Onyx Humidor
  - Breccia Oddments
  - Rhyolite Hotcut
  - Obsidian Hotcut
  - Calcite Ratchet
  - Serpentine Bellcrank
  - Gritstone Trunnion
description: |
  [[races/dwarf|Dwarves]] carved from one seam count as kin, and share its name.
