# The party's page is the GM's dashboard. Characters made on the site join it by themselves.
kind: party
name: The Party
# members: [Marl Tussock]
