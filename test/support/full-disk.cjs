// Preloaded into the service. While the file named by DISK_IS_FULL exists, no file can grow.
const fs = require("node:fs");

const { writeSync } = fs;
fs.writeSync = (fd, data, offset, length, position) => {
  const file = fs.fstatSync(fd);
  const grows = file.isFile() && (position ?? file.size) + (length ?? 1) > file.size;
  if (grows && fs.existsSync(process.env.DISK_IS_FULL))
    throw Object.assign(new Error("ENOSPC: no space left on device, write"), { code: "ENOSPC" });
  return writeSync(fd, data, offset, length, position);
};
