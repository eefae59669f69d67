"""Opens and saves packages, and keeps the teacher's work safe."""
