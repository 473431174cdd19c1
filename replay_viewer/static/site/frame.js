// Lets site/shell.js write a page into this frame. This is no module, since it must run while the frame's own HTML is
// still being read.

Reflect.get(frameElement ?? {}, "apsarasFill")?.(window);
