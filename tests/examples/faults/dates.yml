kind: session
name: One
date: 05/01/2027
#> 7 error[invalid-date] 05/01/2027 is ambiguous: some put the day first, and some the month
#>   write `5 January 2027` or `1 May 2027`
---
kind: session
name: Two
date: 2027-02-30
#> 7 error[invalid-date] 2027-02-30 is no day of the calendar
#>   write it as `2027-01-05` or `5 January 2027`
