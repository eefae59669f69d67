"""What is kept in the user's data: versions, backups and unsaved work."""
