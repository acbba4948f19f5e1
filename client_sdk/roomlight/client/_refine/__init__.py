"""Keeping an estimate right from frame to frame, on the device and with numpy alone. docs/clients.md has the method."""
