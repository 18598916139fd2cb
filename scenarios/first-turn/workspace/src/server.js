const http = require('node:http');

const PORT = 8080;

http.createServer((request, response) => response.end('No notices today.')).listen(PORT);
