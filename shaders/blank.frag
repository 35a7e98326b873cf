#version 450

// For a pass that writes only depth.
void main() {}
