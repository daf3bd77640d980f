"""Speed, as ratios beside the obvious way of doing the same job. See docs/performance.md."""
