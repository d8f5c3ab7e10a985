// ruleid: javascript-xxe
libxml.parseXml(xml, { noblanks: true, noent: true });
// ok: javascript-xxe
libxml.parseXml(xml, { noblanks: true });
