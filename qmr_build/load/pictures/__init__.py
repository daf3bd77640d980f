"""Checking and decoding pictures, and keeping the converted ones between builds."""
