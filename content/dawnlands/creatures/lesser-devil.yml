kind: creature
name: Lesser Devil
tags: [devil]
source: "Places to Go: The Wastes, 18 March 2012"
summary: One of those chewing through the dead arch-devil from the far side of the portal.
found_in: [Plugged Portal]
description: |
  They have been at it for centuries. Anyone who butchers the [[Arch-Devil]] finishes the job.
