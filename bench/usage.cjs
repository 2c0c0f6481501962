// Loaded ahead of the command, to report what its process used.
process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())));
