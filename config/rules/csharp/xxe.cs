public class Setup
{
    void Run()
    {
        // ruleid: csharp-xxe
        var open = new XmlReaderSettings { DtdProcessing = DtdProcessing.Parse, XmlResolver = new XmlUrlResolver() };
        // ok: csharp-xxe
        var closed = new XmlDocument { XmlResolver = null };
    }
}
