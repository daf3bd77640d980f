kind: place
name: The Hive
keywords: [artisans, craftsmen, repairs, industrial district]
source: page 44
summary: Ko-Sha's busy quarter of craft workshops.
type: district
within: Ko-Sha
description: |
  The part of [[Ko-Sha]] to try when something needs making or mending.
