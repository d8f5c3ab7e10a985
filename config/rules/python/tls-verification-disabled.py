import ssl

import requests

# ruleid: python-tls-verification-disabled
requests.get(URL, verify=False)
# ruleid: python-tls-verification-disabled
session.verify = False
# ruleid: python-tls-verification-disabled
context = ssl._create_unverified_context()
# ok: python-tls-verification-disabled
requests.get(URL, verify="ca.pem")
# ok: python-tls-verification-disabled
jwt.decode(data, verify=False)
if options.insecure:
    # ok: python-tls-verification-disabled
    context.verify_mode = ssl.CERT_NONE
if __name__ == "__main__":
    # ruleid: python-tls-verification-disabled
    requests.get(URL, verify=False)


api = requests.Session()
# ruleid: python-tls-verification-disabled
api.verify = False
# ruleid: python-tls-verification-disabled
reply = await session.get(URL, ssl=False)
# ruleid: python-tls-verification-disabled
Elasticsearch(URL, verify_certs=False)
# ok: python-tls-verification-disabled
Redis(HOST, ssl=False)
