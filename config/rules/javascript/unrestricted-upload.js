app.use(express.static("public"));

multer.diskStorage({
  // ruleid: javascript-unrestricted-upload
  filename: (req, file, cb) => cb(null, Date.now() + path.extname(file.originalname)),
});
multer.diskStorage({
  // ok: javascript-unrestricted-upload
  filename: (req, file, cb) => cb(null, `${randomUUID()}.png`),
});
