"""A content compiler and reference site for Questers of the Middle Realms."""
